"""The short game and the house rules, on the set-up and in the rule pages."""
