"""The host: lobbies, running games, permissions and deadlines. All of it runs inside one transaction."""
