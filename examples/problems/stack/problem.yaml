title: A Stack Class
files: [stack.h, stack.cpp]
provide: provided
languages: [cpp]
submissions:
  with_own_main: AC
  pops_the_bottom: WA
  no_size: CE
