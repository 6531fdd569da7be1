"""The fault drill: breaks a running platform again and again, then checks that nothing was lost."""
