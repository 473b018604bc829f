import { byId } from "./dom.js";

const { schema, csrf } = byId("viewer").dataset;

// "Try it out" acts as whoever is logged in.
window.SwaggerUIBundle({
  url: schema,
  dom_id: "#viewer",
  // It draws only the calls that are on the screen, so the browser cannot search them.
  filter: true,
  validatorUrl: null,
  requestInterceptor: (request) => ({ ...request, headers: { ...request.headers, "X-CSRFToken": csrf } }),
});
