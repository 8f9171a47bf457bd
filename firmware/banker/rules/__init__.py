"""What may happen in a game. `engine` is the way in; `games` starts and restores one."""
