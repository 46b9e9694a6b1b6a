FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/long-game \
    && /opt/long-game/bin/pip install --no-cache-dir --constraint requirements.lock .

FROM python:3.11-slim
COPY --from=build /opt/long-game /opt/long-game
ENV PATH=/opt/long-game/bin:$PATH PORT=8050
USER 65534:65534
EXPOSE 8050
HEALTHCHECK CMD python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:$PORT/healthz', timeout=4)"
CMD ["long-game", "--host", "0.0.0.0"]
