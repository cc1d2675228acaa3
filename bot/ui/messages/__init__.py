"""What each kind of message says and shows. Nothing here sends."""
