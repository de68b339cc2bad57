"""Each kind of fault: its sentence, in catalogue.py, and how it is found."""
