import { byId } from "./dom.js";

const { schema, csrf } = byId("viewer").dataset;

// "Try it out" acts as whoever is logged in.
window.SwaggerUIBundle({
  url: schema,
  dom_id: "#viewer",
  validatorUrl: null,
  requestInterceptor: (request) => ({ ...request, headers: { ...request.headers, "X-CSRFToken": csrf } }),
});
