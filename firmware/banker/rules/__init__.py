"""What may happen in a game. `engine` is the way in; `start` starts one, and `games` restores one."""
