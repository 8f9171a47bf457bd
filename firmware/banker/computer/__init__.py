"""What every computer player shares. A game in which the unit has no seat loads none of it."""
