print("%.5f" % (int(input()) / 2 + 0.00002))
