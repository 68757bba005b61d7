"""Options, declared once: flags, manifest keys, the API's arguments and the web form follow."""
