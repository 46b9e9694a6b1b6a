import pytest

from app import server


@pytest.fixture
def client():
    return server.test_client()
