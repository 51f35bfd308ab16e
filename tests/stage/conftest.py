from tests.interface import pilot, thrift  # noqa: F401
