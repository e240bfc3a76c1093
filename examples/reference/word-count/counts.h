#pragma once

#include <stdio.h>

struct counts {
  long lines, words, characters;
};

struct counts count_all(FILE* file);
