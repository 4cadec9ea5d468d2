import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["dist", "src/engine/generated"] },
  js.configs.recommended,
  typescript.configs.recommended,
);
