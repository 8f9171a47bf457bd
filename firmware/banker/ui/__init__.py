"""What people see and hear. Every word is here, and no rule is."""
