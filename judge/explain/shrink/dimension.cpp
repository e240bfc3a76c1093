#include "explain/shrink/dimension.hpp"

#include <algorithm>
#include <utility>

namespace judge::explain {
namespace {

using Spans = std::vector<Span>;

constexpr std::size_t opening_lines = 3;  // In these first lines, any number may be a count.
constexpr std::size_t widest_header = 6;
constexpr std::size_t most_counts = 40;
constexpr std::size_t most_tables = 12;
constexpr std::size_t most_spans = 6;
constexpr std::size_t most_dimensions = 12;

// The spans that a count of n may refer to. An exact one has n units. A loose one has n - 1, n + 1
// or a multiple of n.
struct SpanMatches {
  Spans exact{};
  Spans loose{};

  // Records `span`, which has `units` units, if it matches n.
  void consider(Span span, std::size_t units, std::size_t n) {
    span.items = n;
    if (units == n) return extend(exact, span);
    if (n < 2 || units < 1) return;
    if (units + 1 == n || units == n + 1) {
      span.items = units;
      extend(loose, span);
    } else if (units % n == 0 && span.unit != Span::Unit::characters) {
      span.width = units / n;
      extend(loose, span);
      std::swap(span.width, span.repeats);
      if (span.unit == Span::Unit::lines) extend(loose, span);
    }
  }

  // Adds the span. A column span that continues one from the line above is merged into that one.
  static void extend(Spans& spans, const Span& span) {
    for (Span& above : spans) {
      Span continued = above;
      continued.line += std::exchange(continued.lines, 1);
      if (span.unit != Span::Unit::lines && continued == span) {
        ++above.lines;
        return;
      }
    }
    if (spans.size() < most_spans) spans.push_back(span);
  }
};

SpanMatches matching_tables(const Document& document, Place count, std::size_t n) {
  SpanMatches matches;
  std::size_t start = count.line + 1;
  for (std::size_t table = 0; table < most_tables && start < document.size(); ++table) {
    std::size_t end = start + 1;
    while (end < document.size() && same_shape(document[start], document[end])) ++end;
    matches.consider({.unit = Span::Unit::lines, .line = start}, end - start, n);
    start = end;
  }
  return matches;
}

// Returns guesses at tables that same_shape() cannot find, such as queries of several kinds. They
// may start after the count, after what a neighbouring number counts, or n lines before the end.
Spans unmarked_tables(const Document& document, Place count, std::size_t n) {
  const std::size_t next = count.line + 1;
  if (next + n - 1 > document.size()) return {};
  std::vector<std::size_t> starts{next, document.size() - n, next + 1};
  for (std::size_t token = 0; token < document[count.line].size(); ++token) {
    if (token == count.token || token >= widest_header) continue;
    const std::size_t other = count_at(document, {count.line, token});
    starts.insert(starts.end(), {next + other, next + other + 1});
  }
  Spans spans;
  const auto add = [&](std::size_t start, std::size_t items) {
    const Span span{.unit = Span::Unit::lines, .line = start, .items = items};
    const bool fits = items > 0 && start >= next && start + items <= document.size();
    if (fits && std::ranges::count(spans, span) == 0) spans.push_back(span);
  };
  for (const std::size_t start : starts) add(start, n);
  add(next, n - 1);
  return spans;
}

SpanMatches matching_columns(const Document& document, Place count, std::size_t n) {
  SpanMatches matches;
  for (std::size_t line = count.line; line < document.size(); ++line) {
    const Line& tokens = document[line];
    const std::size_t first = line == count.line ? count.token + 1 : 0;
    matches.consider({.unit = Span::Unit::tokens, .line = line, .token = first},
                     tokens.size() - first, n);
    if (n < 2 || tokens.empty()) continue;
    const Span characters{.unit = Span::Unit::characters, .line = line};
    if (first == 0 && (tokens.size() == 1 || !integer_of(tokens[0]))) {
      matches.consider(characters, text_of(tokens).size(), n);
    }
    if (tokens.size() == 1 || tokens.size() > widest_header) continue;
    for (std::size_t token = first; token < tokens.size(); ++token) {
      Span word = characters;
      word.token = token;
      if (tokens[token].size() == n && !integer_of(tokens[token])) matches.consider(word, n, n);
    }
  }
  return matches;
}

// Returns the first line of each test case, if one of its numbers says how many lines follow it.
// same_shape() alone would miss these when a header "N M" looks like the edges below it.
std::vector<std::size_t> test_case_headers(const Document& document) {
  for (std::size_t first = 0; first < std::min<std::size_t>(2, document.size()); ++first) {
    const std::size_t width = std::min(document[first].size(), widest_header);
    for (std::size_t rule = 0; rule < 2 * width; ++rule) {
      std::vector<std::size_t> headers;
      std::size_t line = first;
      while (line < document.size() && same_shape(document[line], document[first])) {
        headers.push_back(line);
        line += count_at(document, {line, rule % width}) + 1 + rule / width;
      }
      if (line == document.size() && headers.size() > 1) return headers;
    }
  }
  return {};
}

Spans joined(Spans first, const Spans& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// Keeps the first of any column spans that share a line, because removing items from one would move
// the other. Characters in separate tokens do not have that problem.
Spans without_overlaps(const Spans& columns) {
  Spans kept;
  for (const Span& span : columns) {
    const auto overlaps = [&](const Span& other) {
      const bool apart =
          other.line + other.lines <= span.line || span.line + span.lines <= other.line;
      return !apart && !(span.unit == Span::Unit::characters && span.unit == other.unit &&
                         span.token && other.token);
    };
    if (std::ranges::none_of(kept, overlaps)) kept.push_back(span);
  }
  return kept;
}

// Returns the indexes, within the span, of the units that make up `items`.
std::vector<std::size_t> units_for(const Span& span, std::size_t n,
                                   std::vector<std::size_t> items) {
  if (span.items < n && !items.empty()) {
    items.erase(items.begin());
    for (std::size_t& item : items) item -= item > 0 ? 1 : 0;
  } else if (span.items > n) {
    items.push_back(n);
  }
  std::vector<std::size_t> units;
  for (std::size_t repeat = 0; repeat < span.repeats; ++repeat) {
    for (const std::size_t item : items) {
      for (std::size_t part = 0; part < span.width; ++part) {
        units.push_back((repeat * span.items + item) * span.width + part);
      }
    }
  }
  return units;
}

// Returns `whole` with the `extent` elements from `start` replaced by the chosen ones of them.
template <typename Sequence>
Sequence with_units(const Sequence& whole, std::size_t start, std::size_t extent,
                    const std::vector<std::size_t>& units) {
  Sequence result;
  for (std::size_t i = 0; i < start; ++i) result.push_back(whole[i]);
  for (const std::size_t unit : units) {
    // A number may have been rewritten, and so shortened, since its digits were counted.
    if (start + unit < whole.size()) result.push_back(whole[start + unit]);
  }
  for (std::size_t i = start + extent; i < whole.size(); ++i) result.push_back(whole[i]);
  return result;
}

void keep_columns(Line& line, const Span& span, const std::vector<std::size_t>& units) {
  if (span.unit == Span::Unit::tokens) {
    line = with_units(line, span.token.value_or(0), span.extent(), units);
  } else if (span.token) {
    line[*span.token] = with_units(line[*span.token], 0, span.extent(), units);
  } else {
    line = parse_line(with_units(text_of(line), 0, span.extent(), units));
  }
}

}  // namespace

bool Span::covers(Place place) const {
  const std::size_t height = unit == Unit::lines ? extent() : lines;
  return place.line >= line && place.line < line + height && place.token >= token.value_or(0);
}

std::vector<Place> count_places(const Document& document) {
  const auto headers = test_case_headers(document);
  std::vector<Place> places;
  for (std::size_t line = 0; line < document.size() && places.size() < most_counts; ++line) {
    const Line& tokens = document[line];
    const bool heads_table = tokens.size() <= widest_header &&
                             (line < opening_lines || std::ranges::binary_search(headers, line) ||
                              !same_shape(document[line - 1], tokens));
    for (std::size_t token = 0; token < std::min(tokens.size(), widest_header); ++token) {
      const std::size_t n = count_at(document, {line, token});
      const bool heads_line = token < 2 && n == tokens.size() - token - 1;
      if (n > 0 && (heads_table || heads_line)) places.push_back({line, token});
    }
  }
  return places;
}

std::vector<Dimension> dimensions_of(const Document& document, Place count) {
  const std::size_t n = count_at(document, count);
  if (n == 0) return {};
  const SpanMatches tables = matching_tables(document, count, n);
  const SpanMatches columns = matching_columns(document, count, n);
  const Spans all_columns = without_overlaps(columns.exact);

  std::vector<Dimension> dimensions;
  bool exact = true;
  const auto add = [&](const Spans& spans) {
    const auto is_same = [&](const Dimension& other) { return other.spans == spans; };
    if (spans.empty() || dimensions.size() == most_dimensions) return;
    if (std::ranges::none_of(dimensions, is_same)) dimensions.push_back({count, spans, exact});
  };
  // Two equal numbers side by side most likely count one thing each.
  const Line& header = document[count.line];
  const bool has_equal_number = std::ranges::count(header, header[count.token]) > 1;
  if (!has_equal_number) add(joined(tables.exact, all_columns));
  if (has_equal_number && count.token > 0) add(tables.exact);
  add(all_columns);
  add(tables.exact);
  add(joined(tables.exact, all_columns));
  for (const Span& table : tables.exact) add({table});
  for (const Span& column : columns.exact) add({column});

  exact = false;
  const Spans loose_tables = joined(tables.loose, unmarked_tables(document, count, n));
  for (const Span& table : loose_tables) {
    add({table});
    add(joined({table}, all_columns));
  }
  for (const Span& column : columns.loose) {
    add(without_overlaps(joined({column}, all_columns)));
    add(joined({column}, tables.exact));
  }
  for (Span column : columns.exact) {
    column.lines = 1;
    add({column});
  }
  return dimensions;
}

Document with_items(Document document, const Dimension& dimension,
                    const std::vector<std::size_t>& items) {
  const std::size_t n = count_at(document, dimension.count);
  document[dimension.count.line][dimension.count.token] = std::to_string(items.size());
  // Column spans are changed first, and then tables from the bottom up, so that no change moves a
  // span that is still to be changed.
  Spans tables;
  for (const Span& span : dimension.spans) {
    if (span.unit == Span::Unit::lines) {
      tables.push_back(span);
      continue;
    }
    const auto units = units_for(span, n, items);
    for (std::size_t i = 0; i < span.lines; ++i) keep_columns(document[span.line + i], span, units);
  }
  std::ranges::sort(tables, std::greater{}, &Span::line);
  for (const Span& table : tables) {
    document = with_units(document, table.line, table.extent(), units_for(table, n, items));
  }
  return document;
}

}  // namespace judge::explain
