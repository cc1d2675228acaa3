FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --system hexhost \
    && install -d -o hexhost /data
USER hexhost
ENV NUMBA_CACHE_DIR=/data/cache
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=15s --start-period=2m CMD ["hexhost", "health"]
ENTRYPOINT ["hexhost"]
CMD ["run"]
