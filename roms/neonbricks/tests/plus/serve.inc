# Starts the game that is chosen, and waits until the ball is ready to serve.
press fire
until [state] == SERVE within 60
