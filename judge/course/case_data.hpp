#pragma once

#include "support/blob.hpp"

namespace judge::course {

// Text as any editor saved it, with LF line ends and without a byte order mark; UTF-16 that has
// one becomes UTF-8. All other bytes stay. Streams, and gives `data` itself if nothing changes.
Blob clean_text(const Blob& data);

// Likewise, and with a final newline unless it is empty: what a program gets to read.
Blob clean_input(const Blob& data);

}  // namespace judge::course
