"""Building the web page as static files: python -m scripts.site [FOLDER]"""
