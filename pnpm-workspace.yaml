packages:
  - packages/*
  - tests
  - examples
  - bench
