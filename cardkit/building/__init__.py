"""The main job: validate, playtest, print and report, once or at every save."""
