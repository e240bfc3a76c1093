CFLAGS = -O2 -Wall

wc: main.o counts.o
	$(CC) -o $@ $^

main.o counts.o: counts.h
