title: Linked List
languages: [c]
files: [list.c]
provide: harness
submissions:
  recursive: AC
  forgets_removed_nodes: RE
  reads_after_free: RE
