# With no `files`, a submission is a program with the modules or classes that it uses.
title: Postfix Calculator
submissions:
  packages: AC
  swaps_operands: WA
  forgot_module: RE
