# Seeds of hidden, generated cases depend on this. Keep it from students.
secret: @secret@

# assignments:
#   hw1: [@id@]
