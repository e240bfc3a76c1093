- input: |
    59
    100
- input: |
    20
    50
- name: pays too little
  input: |
    80
    50
  matches: not enough|too little
