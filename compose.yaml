# The volume is named after this, so a new download in another folder finds the same games.
name: deblockle

services:
  bot:
    build: .
    volumes:
      - data:/data
    environment:
      # Taken from a .env beside this file, if that has one. Add any other settings here.
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
    # A path off the volume is then refused, and not lost with the container.
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    init: true
    stop_grace_period: 15s
    restart: unless-stopped
    # Discord resets a token after 1,000 logins in a day, and Docker restarts faster than that.
    # Both numbers must be 90 times SHARD_COUNT.
    command:
      - sh
      - -c
      - |
        if find .started -newermt '90 seconds ago' 2>/dev/null | grep -q .; then
          echo 'The bot was started a moment ago, so it waits before it logs in again.'
          sleep 90
        fi
        touch .started
        exec deblockle run

volumes:
  data:
