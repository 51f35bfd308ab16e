"""A bout as numbers for the evaluation. They need only be telling: the fit finds what each is worth."""
