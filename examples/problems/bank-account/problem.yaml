title: Bank Account
files: [Account.java]
submissions:
  checks_first: AC
  allows_overdraft: WA
