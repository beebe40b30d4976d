# The rule pack that "muster new KIND" starts with when --rules is not given.
campaign: dresda
force: army-morale
