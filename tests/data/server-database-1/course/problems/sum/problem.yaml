title: Sum
limits: {time: 1s}
generator: generator.py
stress: ["{seed}"]
