"""Judges a student's work.

    hand_ins/   from downloads, links, repositories, zips and folders to sets of files
    sandbox/    runs the student's code, within limits
    app/        plays a React app through its page, and grades the seven challenges
    functions/  finds the winner, minimax and the player, and checks them on every position
    reports/    a report as text, JSON, a sheet or a feedback file
    page/       Check your code, and the class's report

`app`, `functions` and `reports` use no process, thread or disk. They reach the student's code
through `sandbox.protocol.Host`, so the command and the page run the same checks.
"""
