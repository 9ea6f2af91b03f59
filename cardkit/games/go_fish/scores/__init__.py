"""A filled score sheet: finding its table, reading its rounds and adding them up."""
