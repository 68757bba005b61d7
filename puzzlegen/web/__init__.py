"""The web page: a second front end on the same jobs. docs/web.md describes it."""
