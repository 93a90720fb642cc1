# From the repository's root: docker build -f deploy/Dockerfile -t tablee .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
# The wheel's build brings its own Node for the web app. None of that reaches the image.
RUN python -m venv --without-pip /opt/tablee \
    && pip --python /opt/tablee/bin/python install --no-cache-dir --constraint requirements.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --home-dir /data --create-home tablee
COPY --from=build /opt/tablee /opt/tablee
ENV PATH=/opt/tablee/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TABLEE_HOST=0.0.0.0 \
    TABLEE_PORT=8000 \
    TABLEE_DATA_DIR=/data \
    TABLEE_LOG_FORMAT=json
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['TABLEE_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["tablee"]
CMD ["serve"]
