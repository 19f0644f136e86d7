"""The processes that run saved answers.

The grader's side is `launchers` and `worker`. The far side is `nursery`, which forks,
`confinement`, and `serve`, which runs the code. Only JSON passes between the two.
"""
