hidden: true
cases:
  - unit: OverdraftTest.java
