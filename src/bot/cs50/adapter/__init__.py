"""The Python side of the cs50 protocol. It must run on Python 3.6.

start.py loads the other files and runs the last: play.py, which answers positions, or check.py,
which tries the rules of the course.
"""
