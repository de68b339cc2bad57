"""`make coverage`: what the tests have not reached, in the terminal and on gcovr's page."""
