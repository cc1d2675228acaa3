"""What is played for: ratings, medals, and one package for each kind of competition."""
