wc: wc.c
	gcc -Wall wc.c -o wc
