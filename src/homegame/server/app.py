"""The web application: the page, the socket and the routes, put together."""

import asyncio

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from homegame.group import MalformedError
from homegame.language import in_language, tr
from homegame.server import (
    game_routes,
    history_routes,
    host_routes,
    lobby,
    money_routes,
    moving_routes,
    share_routes,
    table_routes,
    tv_routes,
)
from homegame.server.guard import Guard, from_another_device, refuse
from homegame.server.house import House
from homegame.server.pages import FOR_GOOD, Files, Pages, page_words
from homegame.server.readers import READER
from homegame.server.sockets import serve_socket


def make_app(house: House) -> FastAPI:
    app = FastAPI(openapi_url=None, lifespan=lambda _: house.running())
    app.state.house = house
    app.state.pages = pages = Pages()
    app.add_middleware(Guard)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    for routes in lobby, host_routes, game_routes, table_routes, money_routes, moving_routes:
        app.include_router(routes.router)
    app.include_router(tv_routes.router)
    app.include_router(share_routes.router)  # Before the next, which takes any `/hands/N/FORM`.
    app.include_router(history_routes.router)

    @app.api_route("/", methods=["GET", "HEAD"])
    @app.api_route("/host", methods=["GET", "HEAD"])
    @app.api_route("/referee", methods=["GET", "HEAD"])
    @app.api_route("/tv", methods=["GET", "HEAD"])
    @app.api_route("/game", methods=["GET", "HEAD"])
    @app.api_route("/r/{code}", methods=["GET", "HEAD"])
    @app.api_route("/t/{table}", methods=["GET", "HEAD"])
    def page(request: Request) -> Response:
        house.visited |= from_another_device(request)
        return pages.page(request)

    app.get(pages.base + "/words/{code}.json")(page_words)
    app.mount(pages.base, Files(FOR_GOOD))
    app.mount("/static", Files("no-cache"))  # A service worker needs an address that lasts.

    @app.api_route("/health", methods=["GET", "HEAD"])
    async def health() -> Response:
        await asyncio.to_thread(house.store.count_tables)  # Any query proves the database.
        if watch := house.store.database.watch:
            watch.check()
        return JSONResponse({"ok": True, "version": pages.version})

    @app.websocket("/ws/{table}")
    async def socket(socket: WebSocket, table: str) -> None:
        await serve_socket(socket, table, house, pages.version)

    @app.exception_handler(HTTPException)
    async def unknown(_: Request, error: HTTPException) -> Response:
        message = in_language(tr("There is nothing at this address."), READER.get())
        refusal = {"code": "not-found", "message": message}
        return JSONResponse(refusal, error.status_code, error.headers)

    @app.exception_handler(RequestValidationError)
    async def unfit(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return refuse(MalformedError(f"{first['loc'][-1]}: {first['msg']}."))

    return app
