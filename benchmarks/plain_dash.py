"""The baseline: the bias curve as Dash's own tutorial would build it, with default settings.

gunicorn --bind 127.0.0.1:8051 --workers 2 plain_dash:server
"""

import numpy as np
import plotly.express as px
from dash import Dash, Input, Output, dcc, html
from plotly.graph_objects import Figure

BIASES = np.linspace(0.001, 0.999, 500)

app = Dash(__name__)
server = app.server
app.layout = html.Div(
    [
        dcc.Slider(1, 200, 1, value=25, id="x", marks=None, updatemode="drag"),
        dcc.Slider(1, 200, 1, value=100, id="y", marks=None, updatemode="drag"),
        dcc.Graph(id="curve"),
    ],
    style={"maxWidth": 900},
)


@app.callback(Output("curve", "figure"), Input("x", "value"), Input("y", "value"))
def curve(x: int, y: int) -> Figure:
    odds = (1 - BIASES) / BIASES
    with np.errstate(all="ignore"):
        flips = ((x + y) * (1 - odds**x) / (1 - odds ** (x + y)) - x) / (2 * BIASES - 1)
    return px.line(x=BIASES, y=flips / (x * y))
