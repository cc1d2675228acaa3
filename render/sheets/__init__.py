"""Charts and tournament pictures. They are rare and all different, so nothing is cached."""
