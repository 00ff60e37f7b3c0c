"""The dashboard as a page in Airflow's UI, and the link to it from each task."""

from functools import cache
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from airflow.sdk import BaseOperatorLink
from airflow.sdk.configuration import conf
from airflow.sdk.plugins_manager import AirflowPlugin

PREFIX, DAG_PREFIX = "/monitoring", "monitoring_"


def _base_url() -> str:
    return (conf.get("api", "base_url", fallback="") or "").rstrip("/")


def _base_path() -> str:
    return urlsplit(_base_url()).path


class MonitorLink(BaseOperatorLink):
    name = "Dashboard"

    def get_link(self, operator: Any, *, ti_key: Any) -> str:
        monitor = operator.dag_id.removeprefix(DAG_PREFIX)
        if "backfill" in operator.dag.task_ids:
            monitor = monitor.removesuffix("_backfill")
        return f"{_base_url()}{PREFIX}/monitors/{quote(monitor)}"


@cache
def _application() -> Any:
    """Built at the first request: schedulers and tasks load plugins too, and need none of this."""
    from airflow.api_fastapi.core_api.security import GetUserDep, requires_access_dag
    from fastapi import FastAPI, HTTPException, Request, Response

    from monitoring.web import routes

    app = FastAPI(openapi_url=None)

    def send(response: routes.Response) -> Response:
        return Response(response.body, response.status, response.headers)

    # Airflow leaves a plugin's routes open, so this one route takes every path, behind the login.
    @app.get("/{path:path}")
    def page(path: str, request: Request, user: GetUserDep) -> Response:
        def may_read(monitor: str) -> bool:
            try:
                requires_access_dag("GET", param_dag_id=DAG_PREFIX + monitor)(request, user)
            except HTTPException:
                return False
            return True

        return send(routes.respond(None, path, request.url.query, may_read))

    @app.exception_handler(HTTPException)
    def ask_for_login(request: Request, refusal: HTTPException) -> Response:
        path, query = request.path_params["path"], request.url.query
        back = f"{_base_path()}{PREFIX}/{quote(path)}{query and '?' + query}"
        login = "Log in to Airflow", f"{_base_path()}/api/v2/auth/login?{urlencode({'next': back})}"
        text = "The dashboard is open to those who may read a monitor's DAG."
        return send(routes.message(path, refusal.status_code, "Please log in", text, login))

    return app


async def _asgi(scope: Any, receive: Any, send: Any) -> None:
    await _application()(scope, receive, send)


class Dashboard(AirflowPlugin):
    name = "monitoring_dashboard"
    fastapi_apps = [{"name": "Monitoring", "app": _asgi, "url_prefix": PREFIX}]  # noqa: RUF012
    external_views = [  # noqa: RUF012
        {
            "name": "Monitoring",
            "href": f"{_base_path()}{PREFIX}/",
            "destination": "nav",
            "url_route": "monitoring",
        }
    ]
