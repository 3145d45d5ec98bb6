"""What a host needs: settings to choose, advice, and real cards."""
