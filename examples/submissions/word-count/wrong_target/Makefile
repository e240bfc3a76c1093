count: wc.c
	gcc -Wall wc.c -o count
