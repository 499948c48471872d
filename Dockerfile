FROM python:3.14-slim

# The dependencies come first, so that a change to the bot does not download them again.
COPY requirements.txt /src/
RUN pip install --no-cache-dir --requirement /src/requirements.txt
COPY . /src
RUN pip install --no-cache-dir --no-deps /src

# A new volume takes the owner and the mode of this folder.
RUN useradd --uid 10001 --home-dir /data deblockle \
    && install --directory --owner deblockle --group deblockle --mode 700 /data
USER 10001

# The token, the database and its backups are all kept here. compose.yaml puts it on a volume.
WORKDIR /data

# It reads the whole SQLite file, so it is not run often.
HEALTHCHECK --interval=5m --timeout=1m --start-period=3m --retries=2 CMD ["deblockle", "status"]
CMD ["deblockle", "run"]
