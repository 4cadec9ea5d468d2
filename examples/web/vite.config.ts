import { defineConfig } from "vite";

const loopback = { host: "127.0.0.1" };

export default defineConfig({
  base: "./",
  server: loopback,
  preview: loopback,
  build: { target: "es2022", chunkSizeWarningLimit: 1024 },
});
