// A Parlour bot for either game, for Java 11 or later. Change `choose`, and measure it:
//
//   parlour duel Bot.java computer:1 --game crazy-eights

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

public class Bot {
    /**
     * Returns one of view.get("legal_actions").strings().
     *
     * view.get("state") is the position: get("fen").string() for chess; get("hand").strings(),
     * get("top").string() and get("suit").string() for cards. view.get("moves").list() is all
     * that has been played.
     */
    static String choose(Json view, Random random) {
        // Your ideas go here. This plays at random, and draws a card only when it must.
        List<String> actions = view.get("legal_actions").strings();
        List<String> plays = new ArrayList<>(actions);
        plays.removeAll(List.of("draw", "pass"));
        List<String> choices = plays.isEmpty() ? actions : plays;
        return choices.get(random.nextInt(choices.size()));
    }

    public static void main(String[] args) throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Json request = new Parser(line).value();
            Random random = new Random(request.get("random_seed").number());
            System.out.println("{\"action\": \"" + choose(request.get("view"), random) + "\"}");
            System.out.flush();
        }
    }

    /** A value of the view. A field that is absent counts as null. */
    static class Json {
        private final Map<String, Json> fields = new HashMap<>();
        private final List<Json> items = new ArrayList<>();
        private String text = "null";

        Json get(String name) { return fields.getOrDefault(name, new Json()); }
        List<Json> list() { return items; }
        String string() { return text; }
        long number() { return Long.parseLong(text); }
        boolean isTrue() { return text.equals("true"); }
        boolean isNull() { return text.equals("null"); }

        List<String> strings() {
            List<String> found = new ArrayList<>();
            items.forEach(item -> found.add(item.text));
            return found;
        }
    }

    /** Java has no JSON reader of its own. This reads Parlour's, which has no spaces or escapes. */
    static class Parser {
        private final String line;
        private int at;

        Parser(String line) { this.line = line; }

        Json value() {
            Json value = new Json();
            int start = at;
            if (skip('{')) {
                for (; !skip('}'); skip(',')) {
                    String name = value().text;
                    skip(':');
                    value.fields.put(name, value());
                }
            } else if (skip('[')) {
                for (; !skip(']'); skip(',')) value.items.add(value());
            } else if (skip('"')) {
                at = line.indexOf('"', at) + 1;
                value.text = line.substring(start + 1, at - 1);
                return value;
            } else {
                while (",]}".indexOf(line.charAt(at)) < 0) at++;
            }
            value.text = line.substring(start, at);
            return value;
        }

        private boolean skip(char wanted) {
            boolean isThere = line.charAt(at) == wanted;
            if (isThere) at++;
            return isThere;
        }
    }
}
